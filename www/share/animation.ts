// The run as an animated GIF: from step 0 to the step on screen.
import { Gif } from "../../build/crp_viz.js";
import { h } from "../dom.js";
import type { Host } from "../element/host.js";
import type { Control } from "../figure.js";
import type { Still } from "./still.js";

const FRAME_MS = 70;
const LAST_FRAME_MS = 2000;
const SECONDS = 12;
/** Up to this many steps are each played out. A longer run is shown in leaps. */
const MOST_PLAYED = 60;
const LEAPS = 100;
/** How long things may take to glide into place after the last step. */
const GLIDE_FRAMES = 30;
const MARGIN = 16;
/** Keeps the work on one frame short, and the file small. */
const MOST_PIXELS = 1e6;

export function animationRatio(host: Host): number {
  const width = host.frame.clientWidth || 800;
  const ratio = Math.sqrt(MOST_PIXELS / (width * host.status().height));
  return ratio < 1 ? ratio : Math.min(Math.floor(ratio), 2);
}

/** Each yields how much of the run is over, whenever it is ready to be painted. */
type Film = AsyncGenerator<number>;

async function* played(still: Still, last: number, speed: number): Film {
  const pace = Math.max(Math.min(speed, MOST_PLAYED / SECONDS), last / SECONDS, 0.5);
  still.figure.input("speed", `${pace}`);
  still.figure.input("until", `${last}`);
  yield 0;
  still.figure.play();
  while (still.status.playing) {
    await still.settle(FRAME_MS);
    yield still.status.step / last;
  }
}

/** The leaps grow geometrically, since most happens early. */
async function* leaping(still: Still, last: number): Film {
  for (let leap = 0; leap <= LEAPS; leap++) {
    const step = Math.round(last ** (leap / LEAPS) + leap * (1 - leap / LEAPS));
    still.figure.input("step", `${Math.min(step, last)}`);
    await still.settle(2 * FRAME_MS);
    yield leap / LEAPS;
  }
}

export async function animation(host: Host, still: Still): Promise<BlobPart> {
  const { figure, canvas, job } = still;
  const controls: Control[] = JSON.parse(figure.controls());
  const { until = 0, speed: given } = host.attributes();
  const speed = Number(given ?? controls.find(({ name }) => name === "speed")?.value ?? 1);
  // Before the first step there is no run yet, so it shows what playing would.
  const last = Math.max(still.status.step, Number(until)) || Math.ceil(speed * SECONDS);
  const isLong = last > MOST_PLAYED;

  still.paint();
  const [width, height] = [canvas.width + 2 * MARGIN, canvas.height + 2 * MARGIN];
  const context = h("canvas", { width, height }).getContext("2d", { willReadFrequently: true });
  const gif = Gif.start(width, height);
  if (!gif || !context) throw new Error(host.say("error.canvas"));
  context.fillStyle = getComputedStyle(host.frame).getPropertyValue("--paper");
  const shoot = async (durationMs: number, share: number) => {
    const isMoving = still.paint();
    context.fillRect(0, 0, width, height);
    context.drawImage(canvas, MARGIN, MARGIN);
    const { data } = context.getImageData(0, 0, width, height);
    await job.breathe();
    gif.add(new Uint8Array(data.buffer), durationMs / 10);
    await job.breathe(share);
    return isMoving;
  };

  try {
    figure.setEnvironment(host.lang, host.dark, false);
    for (const flag of ["guess", "loop"]) figure.input(flag, "false");
    figure.reset();
    await still.settle();
    for (let i = 0; i < GLIDE_FRAMES && still.paint(); i++) await still.settle(250);
    for await (const share of isLong ? leaping(still, last) : played(still, last, speed)) {
      await shoot(isLong ? 2 * FRAME_MS : FRAME_MS, share);
    }
    for (let i = 0; i < GLIDE_FRAMES && (await shoot(FRAME_MS, 1)); i++) {
      await still.settle(FRAME_MS);
    }
    await shoot(LAST_FRAME_MS, 1);
    return gif.finish() as BlobPart;
  } finally {
    gif.free();
  }
}
