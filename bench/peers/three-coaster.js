import {
  CatmullRomCurve3,
  Color,
  DoubleSide,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshPhongMaterial,
  PerspectiveCamera,
  PlaneGeometry,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import {
  RollerCoasterGeometry,
  RollerCoasterLiftersGeometry,
  RollerCoasterShadowGeometry,
} from 'three/addons/misc/RollerCoaster.js';

const GRAVITY = 9.8;
const TOP_METRES = 24;
const EYE_METRES = 0.4;

const waypoints = Array.from({ length: 48 }, (_, index) => {
  const angle = (2 * Math.PI * index) / 48;
  const radius = 55 + 18 * Math.cos(3 * angle);
  const height = 12 + 10 * Math.sin(4 * angle);
  return new Vector3(radius * Math.cos(angle), height, radius * Math.sin(angle));
});
const curve = new CatmullRomCurve3(waypoints, true);

/** The track, pillars and shadow of Three.js's example, on plain ground: no trees or clouds. */
function createScene() {
  const shadowMaterial = new MeshBasicMaterial({ color: 0x305000, side: DoubleSide });
  const shadow = new Mesh(new RollerCoasterShadowGeometry(curve, 500), shadowMaterial);
  shadow.position.y = 0.1;
  const ground = new PlaneGeometry(500, 500).rotateX(-Math.PI / 2);
  const scene = new Scene().add(
    new HemisphereLight(0xffffff, 0x606066, 3),
    new Mesh(ground, new MeshLambertMaterial({ color: 0x4a7a20 })),
    new Mesh(new RollerCoasterGeometry(curve, 1500), new MeshPhongMaterial({ vertexColors: true })),
    new Mesh(new RollerCoasterLiftersGeometry(curve, 100), new MeshPhongMaterial()),
    shadow,
  );
  scene.background = new Color(0xcfe4ff);
  return scene;
}

function addRide(box) {
  const { clientWidth: width, clientHeight: height } = box;
  const renderer = new WebGLRenderer();
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(width, height);
  box.append(renderer.domElement);
  const scene = createScene();
  const camera = new PerspectiveCamera(60, width / height, 0.1, 500);
  const ahead = new Vector3();

  let progress = 0;
  let lastMs = performance.now();
  renderer.setAnimationLoop((nowMs) => {
    const speed = Math.sqrt(2 * GRAVITY * (TOP_METRES - camera.position.y));
    progress = (progress + (speed * Math.max(0, nowMs - lastMs)) / 1000 / curve.getLength()) % 1;
    lastMs = nowMs;
    curve.getPointAt(progress, camera.position).y += EYE_METRES;
    camera.lookAt(curve.getTangentAt(progress, ahead).add(camera.position));
    renderer.render(scene, camera);
  });
}

document.querySelectorAll('.box').forEach(addRide);
