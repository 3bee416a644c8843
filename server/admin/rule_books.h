#pragma once

#include "proto/admin/rule_books.pb.h"

namespace vedette::admin {

/// Describes every house rule of every mode, for the workshop's form.
RuleBooks describe_rule_books();

}  // namespace vedette::admin
