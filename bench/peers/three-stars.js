import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  LineBasicMaterial,
  LineSegments,
  MathUtils,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from 'three';

const DEPTH = 600;
const SPEED = 200;
const DASH = 6;

function addStarField(box) {
  const { clientWidth: width, clientHeight: height } = box;
  const starCount = Number(box.dataset.stars ?? 2000);
  const renderer = new WebGLRenderer();
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(width, height);
  box.append(renderer.domElement);
  const camera = new PerspectiveCamera(60, width / height, 1, DEPTH + DASH);

  const ends = new Float32Array(starCount * 6);
  for (let at = 0; at < ends.length; at += 6) {
    ends[at] = ends[at + 3] = MathUtils.randFloatSpread(400 * camera.aspect);
    ends[at + 1] = ends[at + 4] = MathUtils.randFloatSpread(400);
    ends[at + 2] = -DEPTH * Math.random();
  }
  const position = new BufferAttribute(ends, 3).setUsage(DynamicDrawUsage);
  const geometry = new BufferGeometry().setAttribute('position', position);
  const scene = new Scene().add(new LineSegments(geometry, new LineBasicMaterial()));

  let lastMs = performance.now();
  renderer.setAnimationLoop((nowMs) => {
    const travel = (SPEED * (nowMs - lastMs)) / 1000;
    lastMs = nowMs;
    for (let at = 0; at < ends.length; at += 6) {
      ends[at + 2] = MathUtils.euclideanModulo(ends[at + 2] + travel, DEPTH) - DEPTH;
      ends[at + 5] = ends[at + 2] - DASH;
    }
    position.needsUpdate = true;
    renderer.render(scene, camera);
  });
}

document.querySelectorAll('.box').forEach(addStarField);
