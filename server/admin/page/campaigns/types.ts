import type { Received } from "common/http/messages";
import type { Availability, CampaignSummary, SeatSummary } from "proto/admin/campaigns";

export type Campaign = Received<CampaignSummary>;
export type Seat = Received<SeatSummary>;

/** The props of a component that can archive or delete a campaign, or bring it back. */
export interface AvailabilityProps {
  onSetAvailability: (campaign: Campaign, availability: Availability) => void;
}

/** The props of a dialog that acts on one campaign. */
export interface CampaignDialogProps {
  campaign: Campaign;
  onClose: () => void;
}
