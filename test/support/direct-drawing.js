/** Has tags of any size draw on their own contexts, on any renderer. It runs in the page. */
export function forceDirectDrawing() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, transfer) {
    const isStart = message.type === 'start';
    postMessage.call(this, isStart ? { ...message, alwaysDirect: true } : message, transfer);
  };
}
