#pragma once

#include "common/bot/network/theatre.h"

namespace vedette::bot {

CampaignSigns campaign_signs(const Theatre& theatre);

}  // namespace vedette::bot
