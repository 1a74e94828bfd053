// A path that programs written against an earlier release include.
#pragma once

#include "reading/grid_reader.h"
