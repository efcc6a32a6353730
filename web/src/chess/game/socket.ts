import { backoff } from "../../api/backoff";
import type { Schemas } from "../../api/client";

/** The server answers a handshake or a command far sooner than this, so the connection has died without closing. */
const ANSWER_MS = 8000;

export interface SocketListener {
  /** Returns true once the game is over, which ends the connection for good. */
  onFrame(frame: Schemas["ServerFrame"]): boolean;
  /** `failures` counts the connections lost since the last frame came. */
  onDrop(failures: number): void;
}

/** A game's WebSocket, which connects again whenever it is lost. */
export class GameSocket {
  private socket?: WebSocket;
  private timer?: number;
  private failures = 0;

  constructor(
    private readonly path: string,
    private readonly listener: SocketListener,
  ) {
    this.connect();
  }

  /** Sends a command. All but a seed are answered, so silence afterwards is taken for a lost connection. */
  send(frame: Schemas["ClientFrame"]): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(frame));
    if (!("SubmitSeed" in frame)) this.after(ANSWER_MS, () => this.drop());
  }

  close(): void {
    clearTimeout(this.timer);
    if (this.socket) this.socket.onmessage = this.socket.onclose = null;
    this.socket?.close();
  }

  private connect(): void {
    this.socket = new WebSocket(location.origin.replace(/^http/, "ws") + this.path);
    this.socket.onclose = () => this.drop();
    this.socket.onmessage = ({ data }: MessageEvent<string>) => {
      clearTimeout(this.timer);
      this.failures = 0;
      if (this.listener.onFrame(JSON.parse(data) as Schemas["ServerFrame"])) this.close();
    };
    this.after(ANSWER_MS, () => this.drop());
  }

  private drop(): void {
    this.close();
    this.after(backoff(++this.failures), () => this.connect());
    this.listener.onDrop(this.failures);
  }

  private after(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(action, ms);
  }
}
