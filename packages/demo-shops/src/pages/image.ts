import type { Article } from "../catalogue/article";

export function imagePath({ number }: Article): string {
  return `/images/${number}.svg`;
}

export function imageOf(number: number): string {
  const hue = (number * 47) % 360;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="480" height="480" viewBox="0 0 48 48">
<rect width="48" height="48" fill="hsl(${hue} 25% 90%)"/>
<rect x="12" y="12" width="24" height="24" rx="${number % 13}" fill="hsl(${hue} 30% 55%)"/>
</svg>`;
}
