import { useDraft } from "./draft_editor";

/** Shows the server's sentence on what a part of the scenario will do, once it can read the part. */
export function Explanation({ part }: { part: string }): JSX.Element | null {
  const text = useDraft().check?.explanations.find((one) => one.part === part)?.text;
  return text ? <p className="explanation">{text}</p> : null;
}
