// A script fixes the cards and dice, but not the secret deployment that the server suggests.

/** Gives each formation a seeded start, so that a seed repeats its crawl. */
export function withSeededStarts(club, scenario, random) {
  if (!scenario.hasMap) return scenario.text;
  // Only a campaign can say where a side may deploy.
  club.found(club.write("scenario/survey.toml", scenario.text), "", "--name", "Survey");
  let { text } = scenario;
  for (const [, side] of scenario.sides) {
    const [{ view }] = club.type(side, "view");
    const areas = random.shuffled(view.deployment_areas ?? []);
    if (areas.length === 0) continue;
    for (const [index, { name }] of view.formations.entries()) {
      const start = `at = ${JSON.stringify(areas[index % areas.length])}\n`;
      for (const table of [`${side}.formations`, "platoons"]) {
        const heading = `[[${table}]]\nname = "${name}"\n`;
        text = text.replace(heading, () => heading + start);
      }
    }
  }
  return text;
}
