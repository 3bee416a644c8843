#pragma once

#include <string>

#include "server/publish/survey_report.h"

namespace vedette::publish {

/// Self-contained, with charts and a map of the battles.
std::string survey_page(const SurveyReport& report);

}  // namespace vedette::publish
