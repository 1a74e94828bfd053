// A path that programs written against an earlier release include.
#pragma once

#include "catalogue/grid_writer.h"
