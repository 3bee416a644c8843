// The main screen: every campaign as it stands, or the ways to begin if none is open.
import type { Availability } from "proto/admin/campaigns";
import { useState } from "react";
import { request } from "../api";
import { BackupsSummary, SecondPlaceFailure } from "../backups/backup_status";
import { Button, Problems } from "../controls";
import { Success } from "../forms";
import { useHost } from "../host_context";
import { ScreenLayout } from "../layout";
import { PhonesSummary } from "../phones/phones_summary";
import { Offers } from "../starting/offers_screen";
import { useTask } from "../task";
import { CampaignCard } from "./campaign_card";
import { ClosedCampaigns } from "./closed_campaigns";
import type { Campaign } from "./types";

/** The last campaign that was archived or deleted, so that this can be undone. */
interface Closing {
  before: Campaign;
  name: string;
  availability: Availability;
}

export function CampaignsScreen(): JSX.Element {
  const { overview, refresh, showScreen } = useHost();
  const task = useTask();
  const [closing, setClosing] = useState<Closing>();
  const { campaigns } = overview;
  const open = campaigns.filter(({ availability }) => availability === "OPEN");
  const closed = campaigns.filter(({ availability }) => availability !== "OPEN");
  // Another tab may have brought it back already.
  const [numbered, setNumbered] = useState<string>();
  const justClosed = closed.find(
    ({ name, availability }) => name === closing?.name && availability === closing.availability,
  );
  const setAvailability = (before: Campaign, availability: Availability): void => {
    if (task.isBusy) return;
    void task.run(async () => {
      const { campaign } = await request("setAvailability", {
        campaign: before.name,
        availability,
      });
      setClosing(
        before.availability === "DELETED" ? undefined : { before, name: campaign, availability },
      );
      const isNumbered = availability === "OPEN" && !before.name.startsWith(campaign);
      setNumbered(isNumbered ? campaign : undefined);
      await refresh();
    });
  };
  const notices = (
    <div className="notices">
      <Problems messages={task.otherProblems} />
      {numbered && <Success>Its name had been taken, so it is back as {numbered}.</Success>}
      {closing && justClosed && (
        <Success>
          {closing.before.name} is {closing.availability.toLowerCase()}, so nobody can play it.{" "}
          <Button onClick={() => setAvailability(justClosed, closing.before.availability)}>
            Undo
          </Button>
        </Success>
      )}
    </div>
  );
  const closedList = <ClosedCampaigns campaigns={closed} onSetAvailability={setAvailability} />;
  if (overview.problem) {
    return (
      <ScreenLayout title="Campaigns">
        <p>The campaigns will be listed here once the problem above is put right.</p>
      </ScreenLayout>
    );
  }
  if (open.length === 0) {
    return (
      <ScreenLayout title="Welcome to Vedette">
        {notices}
        <SecondPlaceFailure />
        {campaigns.length === 0 && overview.lastBackup && (
          <p className="warning">
            There is no campaign here, but there are backups of some.{" "}
            <Button onClick={() => showScreen("Backups")}>See the backups</Button>
          </p>
        )}
        <p className="lead">
          This machine keeps the campaign and its secrets, and the players join from their phones
          with nothing to install. What would you like to do?
        </p>
        <Offers />
        {closedList}
      </ScreenLayout>
    );
  }
  return (
    <ScreenLayout
      title="Campaigns"
      buttons={
        <Button className="main" onClick={() => showScreen("Offers")}>
          Start something new
        </Button>
      }
    >
      {notices}
      <SecondPlaceFailure />
      <div className="with-sidebar">
        <div>
          {open.map((campaign) => (
            <CampaignCard
              key={campaign.name}
              campaign={campaign}
              onSetAvailability={setAvailability}
            />
          ))}
          {closedList}
        </div>
        <div className="sidebar">
          <PhonesSummary />
          <BackupsSummary />
        </div>
      </div>
    </ScreenLayout>
  );
}
