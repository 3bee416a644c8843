#pragma once

#include "proto/admin/pasting.pb.h"

namespace vedette::admin {

/// Reads an army list that was pasted or uploaded. Mistakes in its rows are part of the preview.
/// Throws a Failure if it is too large, damaged or not a list at all.
ArmyListPreview preview_army_list(const ReadArmyList& request);

}  // namespace vedette::admin
