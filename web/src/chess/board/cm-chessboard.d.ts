// The part of the library that this client uses. It ships no types.
declare module "cm-chessboard" {
  export class Chessboard {
    constructor(element: HTMLElement, props: object);
    setPosition(fen: string, animated: boolean): Promise<void>;
    destroy(): void;
  }
}
