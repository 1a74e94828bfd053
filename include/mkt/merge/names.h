// A path that programs written against an earlier release include.
#pragma once

#include "catalogue/names.h"
