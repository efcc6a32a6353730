/** What a submitted form holds. Its fields are uncontrolled, so a refusal leaves them as they were typed. */
export class Submitted {
  readonly form: HTMLFormElement;
  private readonly data: FormData;

  constructor(event: Event) {
    this.form = event.target as HTMLFormElement;
    this.data = new FormData(this.form);
  }

  text(name: string): string {
    return this.data.get(name) as string;
  }

  all(name: string): string[] {
    return this.data.getAll(name) as string[];
  }

  checked(name: string): boolean {
    return this.data.has(name);
  }
}
