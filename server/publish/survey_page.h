#pragma once

#include <string>

#include "server/publish/survey_report.h"

namespace vedette::publish {

/// Returns the results of `simulate` as a self-contained page, with charts and a map of the
/// battles.
std::string survey_page(const SurveyReport& report);

}  // namespace vedette::publish
