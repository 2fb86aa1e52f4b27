#pragma once

#include <optional>

#include "stall/proof/ledger.hpp"

namespace attrition::engine::proof {

/// Nothing if the certificate is wrong. Otherwise the most times that any one of the steps that
/// must stop can be taken, which is `unbounded` if it is finite but no figure follows.
std::optional<Amount> check_certificate(const Ledger& ledger, const Certificate& certificate);

}  // namespace attrition::engine::proof
