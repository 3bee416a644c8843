import { Button } from "../controls";
import type { AvailabilityProps, Campaign } from "./types";

/** Lists the campaigns that have been archived or deleted, to be brought back. */
export function ClosedCampaigns({
  campaigns,
  onSetAvailability,
}: AvailabilityProps & { campaigns: Campaign[] }): JSX.Element | null {
  return campaigns.length === 0 ? null : (
    <details className="box">
      <summary>Archived and deleted campaigns ({campaigns.length})</summary>
      <p className="faint">
        Each is kept as it was left, and its slips work again once it is back.
      </p>
      <table className="listing">
        <tbody>
          {campaigns.map((campaign) => (
            <tr key={campaign.name}>
              <th scope="row">{campaign.name}</th>
              <td>{campaign.availability === "ARCHIVED" ? "Archived" : "Deleted"}</td>
              <td className="row-buttons">
                {campaign.availability === "ARCHIVED" && (
                  <Button onClick={() => onSetAvailability(campaign, "DELETED")}>Delete</Button>
                )}
                <Button onClick={() => onSetAvailability(campaign, "OPEN")}>Bring it back</Button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
