// Phaser is a classic script: its smallest build that has arcade physics.
const { Phaser } = window;

const ROW_COLORS = [0xff0000, 0xff4500, 0xffff00, 0x00ff00, 0x00ffff, 0x0000ff, 0xff00ff];
const COLUMNS = 16;
/** The field's side, in the units of `<fx-breakout preset="classic">`. */
const FIELD = 32;

/** The classic wall, ball and paddle, playing itself. */
class Breakout extends Phaser.Scene {
  create() {
    const { width, height } = this.scale;
    const unit = Math.min(width, height) / FIELD;
    const place = (x, z) => [width / 2 + x * unit, height / 2 + z * unit];
    const { physics, add } = this;
    physics.world.setBounds(...place(-FIELD / 2, -FIELD / 2), FIELD * unit, FIELD * unit);

    const bricks = physics.add.staticGroup();
    const buildWall = () =>
      ROW_COLORS.forEach((color, row) => {
        for (let column = 0; column < COLUMNS; column++) {
          const centre = place(2 * column - 15, row - 13);
          bricks.add(add.rectangle(...centre, 1.9 * unit, 0.9 * unit, color));
        }
      });
    buildWall();

    this.paddle = physics.add.existing(
      add.rectangle(...place(0, 13), 8 * unit, unit / 2, 0x0000ff),
    );
    this.paddle.body.setImmovable();
    this.ball = physics.add.existing(add.circle(...place(8, 0), unit / 2, 0xff0000));
    const speed = 30 * unit * Math.SQRT1_2;
    this.ball.body.setBounce(1, 1).setCollideWorldBounds(true).setVelocity(speed, -speed);

    let score = 0;
    const label = add.text(8, 8, 'Score 0');
    physics.add.collider(this.ball, this.paddle);
    physics.add.collider(this.ball, bricks, (_ball, brick) => {
      brick.destroy();
      label.setText(`Score ${(score += 10)}`);
      if (bricks.countActive() === 0) buildWall();
    });
  }

  update() {
    this.paddle.x = this.ball.x;
  }
}

for (const parent of document.querySelectorAll('.box')) {
  new Phaser.Game({
    type: Phaser.WEBGL,
    parent,
    width: parent.clientWidth,
    height: parent.clientHeight,
    physics: { default: 'arcade' },
    audio: { noAudio: true },
    banner: false,
    scene: Breakout,
  });
}
