/** Draws a part of the map that the gateway has made. */
export function SvgMarkup({ markup }: { markup: string }): JSX.Element {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: the gateway has escaped all its text.
  return <g dangerouslySetInnerHTML={{ __html: markup }} />;
}
