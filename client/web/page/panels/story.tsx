// Shows a battle's name and write-ups, and lets those who fought it tell their own story.
import { type FormEvent, useState } from "react";
import { unlessRefused, useAnswer } from "../gateway/answers";
import { isRefused, type Refused } from "../gateway/connection";
import type { Photograph, Story, WriteUp } from "../gateway/messages";
import { sendPhotograph } from "../gateway/photographs";
import { ActionButtons } from "../shell/buttons";
import { IconButton } from "../shell/icons";
import { useSeat } from "../shell/seat_context";
import { useRemembered } from "../storage/memory";
import { usePhotograph } from "../storage/pictures";

function PhotographItem({
  photograph: { hash, width, height },
  drop,
}: {
  photograph: Photograph;
  drop: ((hash: string) => void) | undefined;
}): JSX.Element {
  const address = usePhotograph(useSeat().connection, hash);
  return (
    <li>
      {address && <img src={address} width={width} height={height} alt="The battle" />}
      {drop && <IconButton name="close" label="Remove the photograph" press={() => drop(hash)} />}
    </li>
  );
}

function Photographs({
  photographs,
  drop,
}: {
  photographs: Photograph[];
  drop?: (hash: string) => void;
}): JSX.Element {
  return (
    <ul className="photographs">
      {photographs.map((photograph) => (
        <PhotographItem key={photograph.hash} photograph={photograph} drop={drop} />
      ))}
    </ul>
  );
}

function WriteUpQuote({ writeUp, edit }: { writeUp: WriteUp; edit?: () => void }): JSX.Element {
  const { author, isOwn, isPublished, text, photographs, actions } = writeUp;
  return (
    <blockquote>
      <p>{text}</p>
      <Photographs photographs={photographs} />
      <small>
        {isOwn ? "Your write-up" : author}, {isPublished ? "published" : "not published"}
      </small>
      {edit && (
        <div className="buttons">
          <button type="button" onClick={edit}>
            Change it
          </button>
        </div>
      )}
      <ActionButtons actions={actions} />
    </blockquote>
  );
}

/** The words that have been typed and not yet saved. A missing one is as the server has it. */
interface Draft {
  name?: string;
  text?: string;
}

interface EditorProps {
  battle: number;
  story: Story;
  limits: NonNullable<Story["limits"]>;
  draft: Draft;
  setDraft: (draft: Draft | undefined) => void;
}

function Editor({ battle, story, limits, draft, setDraft }: EditorProps): JSX.Element {
  const { connection } = useSeat();
  const own = story.writeUps.find(({ isOwn }) => isOwn);
  const photographs = own?.photographs ?? [];
  const [progress, setProgress] = useState("");
  const [problem, setProblem] = useState("");
  /** Makes the changes in turn, and returns false at the first that is refused. */
  const change = async (steps: (() => Promise<Story | Refused>)[]): Promise<boolean> => {
    let refusal = "";
    setProgress("Saving…");
    for (const step of steps) {
      const answer = refusal ? undefined : await step();
      if (answer && isRefused(answer)) refusal = answer.refusal.message;
    }
    await connection.catchUp();
    setProgress("");
    setProblem(refusal);
    return !refusal;
  };
  const save = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    const changes = Object.entries(draft).map(
      ([field, words]) =>
        () =>
          connection.ask("story", { battle, [field]: words }),
    );
    if (!progress && (await change(changes))) setDraft(undefined);
  };
  const add = (files: File[]): Promise<boolean> =>
    change(
      files.map(
        (file, index) => () =>
          sendPhotograph(connection, battle, file, limits.photographBytes, (share) =>
            setProgress(`Sending ${index + 1} of ${files.length}: ${Math.round(100 * share)}%`),
          ),
      ),
    );
  const drop = (dropPhotograph: string): unknown =>
    change([() => connection.ask("story", { battle, dropPhotograph })]);
  return (
    <form onSubmit={save}>
      <label className="field">
        The battle's name
        <input
          value={draft.name ?? story.name}
          maxLength={limits.nameCharacters}
          onChange={({ target }) => setDraft({ ...draft, name: target.value })}
        />
      </label>
      <label className="field">
        Your write-up
        <textarea
          value={draft.text ?? own?.text ?? ""}
          onChange={({ target }) => setDraft({ ...draft, text: target.value })}
        />
      </label>
      <Photographs photographs={photographs} drop={progress ? undefined : drop} />
      <label className="field">
        Add photographs
        <input
          type="file"
          accept="image/*"
          multiple
          disabled={Boolean(progress) || photographs.length >= limits.photographs}
          onChange={({ target }) => {
            void add([...(target.files ?? [])]);
            target.value = "";
          }}
        />
      </label>
      <p className="faint">
        Up to {limits.textCharacters} characters and {limits.photographs} photographs, which are
        shrunk on this device and keep nothing of where they were taken. Adding or removing one
        takes effect at once.{" "}
        {own?.isPublished
          ? "It is published, so anyone sees what you change."
          : "Only the two sides and the umpire see it until you publish it."}
      </p>
      <p role="status" className={problem && !progress ? "problem" : ""}>
        {progress || problem}
      </p>
      <div className="buttons">
        <button type="submit" className="main" aria-disabled={Boolean(progress) || undefined}>
          Save the story
        </button>
        <button type="button" onClick={() => setDraft(undefined)}>
          Drop my words
        </button>
      </div>
    </form>
  );
}

export function BattleStory({ battle }: { battle: number }): JSX.Element | null {
  const { connection, etags, storageKey } = useSeat();
  const story = unlessRefused(useAnswer(connection, "story", { battle }, etags));
  // Half-written words outlast a reload.
  const [draft, setDraft] = useRemembered<Draft | undefined>(
    storageKey(`story ${battle}`),
    undefined,
  );
  if (!story || (!story.limits && !story.name && story.writeUps.length === 0)) return null;
  const { name, writeUps, limits } = story;
  const edit = limits && (() => setDraft({}));
  return (
    <section className="story">
      <h2>{name || "The story"}</h2>
      {writeUps
        .filter(({ isOwn }) => !(isOwn && draft && limits))
        .map((one) => (
          <WriteUpQuote key={one.author} writeUp={one} edit={one.isOwn ? edit : undefined} />
        ))}
      {limits && draft && <Editor {...{ battle, story, limits, draft, setDraft }} />}
      {edit && !draft && !writeUps.some(({ isOwn }) => isOwn) && (
        <div className="buttons">
          <button type="button" onClick={edit}>
            Name it, and write it up
          </button>
        </div>
      )}
    </section>
  );
}
