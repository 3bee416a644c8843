#pragma once

#include "common/bot/network/map_analysis.h"

namespace vedette::bot {

CampaignFeatures campaign_features(const MapAnalysis& analysis);

}  // namespace vedette::bot
