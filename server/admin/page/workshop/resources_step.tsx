// The step for a scenario's resources, and for the units that they buy.
import { Button, Checkbox } from "../controls";
import { useDraft } from "./draft_editor";
import { Explanation } from "./explanation";
import { isSameName, listOf, valueNamed, withItem, withValue } from "./file_values";
import { NameField } from "./name_field";
import type { Recruit, Resource, Upkeep } from "./realm";
import { renameResource } from "./realm_edits";
import { unusedName } from "./references";
import { type Scenario, type Side, sideName, sidesOf } from "./scenario";
import { UnitRow } from "./unit_fields";
import { NumberField, ResourceFields, SubsetField, WordField } from "./value_fields";

interface ResourceProps {
  resource: Resource;
  edit: (changes: Partial<Resource>) => void;
}

function StartFields({ resource: { start }, edit }: ResourceProps): JSX.Element {
  const { scenario } = useDraft().draft;
  const sides = sidesOf(scenario);
  const differs = typeof start === "object";
  const startOf = (side = ""): number => (differs ? valueNamed(start, side) : start) ?? 0;
  return (
    <div className="fields">
      {differs ? (
        sides.map((side) => (
          <NumberField
            key={side}
            label={`${sideName(scenario, side)} starts with`}
            value={startOf(side)}
            onChange={(amount = 0) => edit({ start: withValue(start, side, amount) })}
          />
        ))
      ) : (
        <NumberField
          label="Each side starts with"
          value={startOf()}
          onChange={(amount) => edit({ start: amount })}
        />
      )}
      <Checkbox
        label="The sides differ"
        isChecked={differs}
        onChange={() =>
          edit({
            start: differs
              ? startOf(sides[0])
              : Object.fromEntries(sides.map((side) => [side, startOf(side)])),
          })
        }
      />
    </div>
  );
}

function UpkeepFields({ resource, edit }: ResourceProps): JSX.Element {
  const charges = listOf(resource.upkeep).map(
    (one): Upkeep => (typeof one === "number" ? { cost: one } : one),
  );
  return (
    <>
      {charges.map((charge, index) => {
        const set = (changes?: Upkeep): void =>
          edit({ upkeep: withItem(charges, charge, changes) });
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: an upkeep has no name.
          <div key={index} className="fields option">
            <NumberField
              label="Upkeep each turn"
              min={1}
              value={charge.cost}
              onChange={(cost = 1) => set({ cost })}
            />
            <NumberField
              label="For every so many SP"
              min={1}
              value={charge.per_sp ?? 1}
              onChange={(sp) => set({ per_sp: sp })}
            />
            <WordField
              label="Only of units tagged"
              value={charge.tagged}
              onChange={(tagged) => set({ tagged })}
            />
            <NumberField
              label="Percent of unpaid SP lost"
              value={charge.loss_percent ?? 50}
              onChange={(percent) => set({ loss_percent: percent })}
            />
            <Button onClick={() => set()}>Remove the upkeep</Button>
          </div>
        );
      })}
      <Button onClick={() => edit({ upkeep: [...charges, { cost: 1 }] })}>Charge upkeep</Button>
    </>
  );
}

function ResourceForm({ resource }: { resource: Resource }): JSX.Element {
  const { draft, editor } = useDraft();
  const { resources = [], platoons } = draft.scenario;
  const edit = (changes: Partial<Resource>): void =>
    editor.edit(({ scenario }) =>
      Object.assign(scenario, { resources: withItem(resources, resource, changes) }),
    );
  const rename = (name?: string): void =>
    editor.edit(({ scenario }) => renameResource(scenario, resource.name, name));
  return (
    <section className="formation" aria-label={resource.name}>
      <div className="fields">
        <NameField
          names={resources.map(({ name }) => name)}
          label="Name of the resource"
          value={resource.name ?? ""}
          onChange={rename}
        />
        <Checkbox
          label="Everyone sees what each side has"
          isChecked={resource.public === true}
          onChange={(isChecked) => edit({ public: isChecked || undefined })}
        />
        <Button onClick={() => rename()}>Remove the resource</Button>
      </div>
      <StartFields resource={resource} edit={edit} />
      <div className="fields">
        <NumberField
          label="How many score a point, if any do"
          value={resource.per_point}
          onChange={(count) => edit({ per_point: count || undefined })}
        />
        {!platoons && (
          <NumberField
            label="Price of an SP of replacements"
            value={resource.replacement_cost}
            onChange={(price) => edit({ replacement_cost: price || undefined })}
          />
        )}
      </div>
      {!platoons && <UpkeepFields resource={resource} edit={edit} />}
      <Explanation part={`resource ${resource.name}`} />
    </section>
  );
}

function firstBuyer(scenario: Scenario, { sides }: Recruit): Side | undefined {
  return sidesOf(scenario).find(
    (side) => sides === undefined || listOf(sides).some((one) => isSameName(one, side)),
  );
}

function RecruitList(): JSX.Element {
  const { draft, editor } = useDraft();
  const { scenario } = draft;
  const { recruits = [], resources: [first] = [] } = scenario;
  const set = (changed: Recruit[]): void =>
    editor.edit((copy) => Object.assign(copy.scenario, { recruits: changed }));
  const add = (): void =>
    set([
      ...recruits,
      {
        name: unusedName("Recruit", recruits),
        type: "infantry",
        sp: 4,
        cost: first && { [first.name]: 5 },
      },
    ]);
  return (
    <>
      <h2>Recruits</h2>
      {recruits.map((recruit, index) => {
        const edit = (changes?: Partial<Recruit>): void =>
          set(withItem(recruits, recruit, changes));
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: its name may change or be repeated.
          <section key={index} className="formation" aria-label={recruit.name}>
            <UnitRow unit={recruit} onChange={edit} />
            <div className="fields">
              <ResourceFields
                labelOf={(name) => `Price in ${name}`}
                value={recruit.cost}
                onChange={(cost) => edit({ cost })}
              />
              <WordField
                label="Only at towns tagged"
                value={recruit.town_tag}
                onChange={(tag) => edit({ town_tag: tag })}
              />
            </div>
            <SubsetField
              label="Who can raise it"
              options={sidesOf(scenario).map((side) => [side, sideName(scenario, side)])}
              value={recruit.sides}
              onChange={(sides) => edit({ sides })}
            />
            <Explanation part={`recruit ${firstBuyer(scenario, recruit)} ${recruit.name}`} />
          </section>
        );
      })}
      <Button isDisabled={!first} onClick={add}>
        Add a recruit
      </Button>
    </>
  );
}

export function ResourcesStep(): JSX.Element {
  const { draft, editor } = useDraft();
  const { resources = [], platoons } = draft.scenario;
  const add = (): void =>
    editor.edit(({ scenario }) =>
      Object.assign(scenario, {
        resources: [...resources, { name: unusedName("Resource", resources) }],
      }),
    );
  return (
    <div className="step tables">
      <h2>Resources</h2>
      <p>
        A resource is anything that a side counts, such as gold or grain. To say what a town yields,
        click it with the Towns tool under Map.
      </p>
      {resources.map((resource, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: its name may change.
        <ResourceForm key={index} resource={resource} />
      ))}
      <Button onClick={add}>Add a resource</Button>
      {!platoons && <RecruitList />}
    </div>
  );
}
