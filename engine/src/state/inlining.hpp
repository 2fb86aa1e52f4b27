#pragma once

// An action is a few hundred instructions, spread over many small functions. Calls would double
// that, so the functions on its usual path inline all that they call, except what is marked
// `[[gnu::noinline]]`. A build for size leaves them alone.
#if defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#define ATTRITION_FLATTEN [[gnu::flatten]]
#else
#define ATTRITION_FLATTEN
#endif
