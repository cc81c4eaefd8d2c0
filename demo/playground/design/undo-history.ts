const MAX_STEPS = 200;

/** A value with Undo and Redo. */
export class UndoHistory<State> {
  private past: State[] = [];
  private future: State[] = [];
  private openStep?: string;

  constructor(public current: State) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Changes with the same `step`, such as the moves of one drag, are undone together. */
  push(state: State, step?: string): void {
    if (!step || step !== this.openStep) this.past = [...this.past, this.current].slice(-MAX_STEPS);
    this.current = state;
    this.future = [];
    this.openStep = step;
  }

  /** The next change starts a new step, whatever its name. */
  endStep(): void {
    this.openStep = undefined;
  }

  undo(): void {
    this.move(this.past, this.future);
  }

  redo(): void {
    this.move(this.future, this.past);
  }

  private move(from: State[], to: State[]): void {
    if (!from.length) return;
    to.push(this.current);
    this.current = from.pop()!;
    this.endStep();
  }
}
