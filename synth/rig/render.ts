// What one camera sees of a lit surface: the light that reaches it, and then its sensor's picture.
import type { Image } from '../../src/image/image.ts';
import { type Camera, centreOf, pixelOf } from '../../src/unwrap/stereo/camera.ts';
import { cross, dot, moved, unit, type Vector } from '../../src/unwrap/vector.ts';
import type { Dice } from '../dice.ts';
import { blur, clamp, type Field } from '../plane.ts';
import { PICTURE, RANGE_MM } from './rig.ts';

/** A convex surface as rows of points, each with its place on the skin in mm. */
export type Mesh = { point: Vector; across: number; along: number }[][];

export interface Scene {
  /** The furthest first. None casts a shadow. */
  meshes: Mesh[];
  /** The share of the light that the skin sends back, about 1. */
  albedo: Field;
  projector: Camera;
  /** The side of its squares on the skin, in mm. */
  square: number;
  /** The brightest point of the skin's mirror reflection, as a share of the sensor's range. */
  glare: number;
}

export interface Sensor {
  /** The sigma of the lens's blur, in pixels. */
  blur: number;
  /** The noise's standard deviation, in levels. */
  noise: number;
  /** Red, green and blue of skin that faces a green square, and a blue one, in levels. */
  green: Vector;
  blue: Vector;
  /** The room's light, in levels. */
  veil: number;
  /** 1 for a machine-vision camera, and about 2.2 for one that encodes for a screen. */
  gamma: number;
}

/** The power of the cosine in the mirror reflection: it halves 12 degrees off its peak, as on moist skin. */
const SHININESS = 32;
/** A square's edge is this many pixels wide before the lens blurs it, as a pixel averages over its own width. */
const EDGE_PIXELS = 1;
const NOISE_TABLE = 1 << 14;

/** x and y in the picture, across and along on the skin, x and y in the pattern, shading, and glare. */
type Vertex = number[];

function verticesOf(mesh: Mesh, { projector, glare }: Scene, camera: Camera): Vertex[][] {
  const [lamp, eye] = [centreOf(projector), centreOf(camera)];
  const chord = (a = mesh[0][0], b = a): Vector => moved(b.point, a.point, -1);
  return mesh.map((row, j) =>
    row.map((node, i) => {
      const { point, across, along } = node;
      const sideways = chord(row[i - 1] ?? node, row[i + 1] ?? node);
      const normal = unit(cross(sideways, chord(mesh[j - 1]?.[i] ?? node, mesh[j + 1]?.[i] ?? node)));
      const toLamp = unit(moved(lamp, point, -1));
      const mirror = Math.max(0, dot(normal, unit(moved(toLamp, unit(moved(eye, point, -1)), 1))));
      const light = [Math.max(0, dot(normal, toLamp)), 255 * glare * mirror ** SHININESS];
      return [...pixelOf(camera, point), across, along, ...pixelOf(projector, point), ...light];
    }),
  );
}

/** Calls `shade` with each pixel of a triangle that faces the camera, and the values there. */
function fillTriangle(
  a: Vertex,
  b: Vertex,
  c: Vertex,
  values: Float64Array,
  shade: (x: number, y: number) => void,
): void {
  const [bx, by, cx, cy] = [b[0] - a[0], b[1] - a[1], c[0] - a[0], c[1] - a[1]];
  const area = bx * cy - by * cx;
  if (!(area < 0)) return;
  const left = Math.max(0, Math.ceil(Math.min(a[0], b[0], c[0])));
  const right = Math.min(PICTURE.width - 1, Math.max(a[0], b[0], c[0]));
  const bottom = Math.min(PICTURE.height - 1, Math.max(a[1], b[1], c[1]));
  for (let y = Math.max(0, Math.ceil(Math.min(a[1], b[1], c[1]))); y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const s = ((x - a[0]) * cy - (y - a[1]) * cx) / area;
      const t = ((y - a[1]) * bx - (x - a[0]) * by) / area;
      if (s < 0 || t < 0 || s + t > 1) continue;
      for (let k = 2; k < values.length; k++) values[k] = a[k] + s * (b[k] - a[k]) + t * (c[k] - a[k]);
      shade(x, y);
    }
  }
}

/** 1 in even squares and -1 in odd ones, with a ramp between. `side` is a square's, in pixels. */
function stripe(place: number, side: number): number {
  const triangle = Math.abs(place - 2 * Math.floor(place / 2) - 1) - 0.5;
  return clamp((2 * triangle * side) / EDGE_PIXELS, -1, 1);
}

export function photograph(scene: Scene, camera: Camera, sensor: Sensor, dice: Dice): Image {
  const { width, height } = PICTURE;
  const grids = scene.meshes.map((mesh) => verticesOf(mesh, scene, camera));
  // Only the columns that the surface reaches are worked on.
  const xs = grids
    .flat()
    .flatMap((row) => row.filter(([, y]) => y > -height / 8 && y < 1.125 * height).map(([x]) => x));
  const margin = 3 * sensor.blur + 2;
  const first = Math.floor(clamp(xs.reduce((a, b) => Math.min(a, b), width) - margin, 0, width - 1));
  const span = Math.ceil(clamp(xs.reduce((a, b) => Math.max(a, b), 0) + margin, first + 1, width)) - first;
  const [green, blue, white] = [0, 1, 2].map(() => new Float32Array(span * height));
  const side = (scene.square * camera.matrix[0]) / RANGE_MM;
  const values = new Float64Array(8);
  const shade = (x: number, y: number): void => {
    const at = y * span + x - first;
    const skin = scene.albedo(values[2], values[3]) * values[6];
    green[at] = (skin * (1 + stripe(values[4], side) * stripe(values[5], side))) / 2;
    blue[at] = skin - green[at];
    white[at] = values[7];
  };
  for (const [above, below] of grids.flatMap((rows) => rows.slice(1).map((row, j) => [rows[j], row]))) {
    for (let i = 1; i < above.length; i++) {
      fillTriangle(above[i - 1], above[i], below[i], values, shade);
      fillTriangle(above[i - 1], below[i], below[i - 1], values, shade);
    }
  }
  const [greens, blues] = [green, blue].map((data) => blur({ data, width: span, height }, sensor.blur).data);
  const grain = Float32Array.from({ length: NOISE_TABLE }, () => sensor.noise * dice.normal());
  const curve = Float32Array.from({ length: 4096 }, (_, i) => 255 * (i / 4095) ** (1 / sensor.gamma));
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let y = 0; y < height; y++) {
    let draw = Math.floor(dice.between(0, NOISE_TABLE));
    for (let x = 0; x < width; x++) {
      const at = x >= first && x < first + span ? y * span + x - first : -1;
      for (let k = 0; k < 3; k++) {
        const light = at < 0 ? 0 : greens[at] * sensor.green[k] + blues[at] * sensor.blue[k] + white[at];
        const level = curve[Math.min(4095, ((light + sensor.veil) * (4095 / 255)) | 0)];
        data[4 * (y * width + x) + k] = level + grain[draw++ % NOISE_TABLE];
      }
    }
  }
  return { data, width, height };
}
