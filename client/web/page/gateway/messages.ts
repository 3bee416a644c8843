// Names the messages of proto/page as the page receives them. Their fields are defined only there.
import type { Received, Sent } from "common/http/messages";
import type * as actions from "proto/page/actions";
import type * as basics from "proto/page/basics";
import type * as battles from "proto/page/battles";
import type * as dispatch from "proto/page/dispatch";
import type * as documents from "proto/page/document";
import type * as log from "proto/page/log";
import type * as map from "proto/page/map";
import type * as parts from "proto/page/parts";
import type * as personal from "proto/page/personal";
import type * as platoons from "proto/page/platoons";
import type * as requests from "proto/page/requests";
import type * as stories from "proto/page/stories";
import type * as tonight from "proto/page/tonight";
import type * as umpireTools from "proto/page/umpire_tools";

export type Audience = basics.Audience;
export type Side = Exclude<Audience, "spectator" | "umpire">;
export type Refusal = Received<basics.Refusal>;

export type Action = Received<actions.Action>;
export type Button = Received<actions.Button>;
export type Field = Received<actions.Field>;
export type FieldOptions = Received<actions.FieldOptions>;

export type BattleForm = Received<battles.BattleForm>;
export type Force = Received<battles.Force>;
export type ResultEntry = Received<battles.ResultEntry>;
export type ResultRow = Received<battles.ResultRow>;
export type DiceRequest = Received<platoons.DiceRequest>;

export type Photograph = Received<stories.Photograph>;
export type Story = Received<stories.Story>;
export type WriteUp = Received<stories.WriteUp>;

export type Block = Received<documents.Block>;
export type TextDocument = Received<documents.Document>;

export type Arm = map.Arm;
export type Battlefield = Received<map.Battlefield>;
export type Card = Received<map.Card>;
export type Formation = Received<map.Formation>;
export type Ground = Received<map.Ground>;
export type MapOrders = Received<map.MapOrders>;
export type Point = Received<map.Point>;
export type Score = Received<map.Battlefield_Score>;
export type Sighting = Received<map.Battlefield_Sighting>;
export type Unit = Received<map.Unit>;

export type DispatchItem = Received<dispatch.Dispatch_Item>;
export type LogEntry = Received<log.LogEntry>;
export type ChatMessage = Received<log.Talk_ChatMessage>;
export type Mark = Received<personal.Mark>;
export type Pen = Received<personal.Personal_Pen>;
export type Tonight = Received<tonight.Tonight>;
export type SeatStatus = Received<umpireTools.UmpireTools_SeatStatus>;
export type Part = Received<parts.Part>;
export type Wait = Received<umpireTools.UmpireTools_Wait>;

export type DisplayedView = Received<requests.DisplayedView>;
export type Download = Received<requests.Outcome_Download>;
export type EnteredResult = Received<requests.PlanRequest_Result>;
export type Outcome = Received<requests.Outcome>;
export type ReplacementCode = Received<requests.Outcome_ReplacementCode>;
export type ReplayPosition = Received<requests.ReplayPosition>;
export type Summary = Received<requests.Summary>;
export type GatewayResponse = Received<requests.Response>;

/** The content of each part. A part that every seat has is blank until it comes. */
export type Parts = Required<
  Pick<Part, "seat" | "situation" | "battles" | "log" | "talk" | "personal">
> &
  Pick<Part, "ground" | "league" | "umpire">;

export type Route = keyof requests.Request;
export type Query<R extends Route> = NonNullable<Sent<requests.Request>[R]>;
export type Answer<R extends Route> = NonNullable<GatewayResponse[R]>;
