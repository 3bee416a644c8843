#include "client/seat/grammar/form_field.h"

namespace vedette::client {

bool is_chosen(FormField::Type type) {
  using enum FormField::Type;
  switch (type) {
    case kChoice:
    case kSide:
    case kFormation:
    case kUnit:
    case kTown: return true;
    case kArea:
    case kCard:
    case kWord:
    case kFile:
    case kList:
    case kText: break;
  }
  return false;
}

}  // namespace vedette::client
