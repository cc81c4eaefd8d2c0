import { Application, MeshRope, Point, Texture } from 'pixi.js';

const POINT_COUNT = 100;

function blockTexture() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 512, height: 10 });
  const pen = canvas.getContext('2d');
  for (let block = 0; block < 16; block++) {
    pen.fillStyle = `hsl(${block * 22} 80% 60%)`;
    pen.fillRect(block * 32, 0, 28, canvas.height);
  }
  return Texture.from(canvas);
}

async function addRope(box) {
  const { clientWidth: width, clientHeight: height } = box;
  const app = new Application();
  await app.init({ width, height, backgroundAlpha: 0 });
  box.append(app.canvas);
  const points = Array.from(
    { length: POINT_COUNT },
    (_, index) => new Point((width * index) / (POINT_COUNT - 1), height / 2),
  );
  app.stage.addChild(new MeshRope({ texture: blockTexture(), points }));
  app.ticker.add(({ lastTime }) => {
    for (const point of points)
      point.y = height * (0.5 + 0.3 * Math.sin((5 * point.x) / width + lastTime / 1000));
  });
}

document.querySelectorAll('.box').forEach(addRope);
