#include <cairo-ft.h>
#include <cairo-pdf.h>
#include <cairo.h>
#include <fontconfig/fcfreetype.h>
#include <fontconfig/fontconfig.h>
// Homebrew's flags name HarfBuzz's own folder, and Linux has it inside a standard one.
#if __has_include(<hb-ot.h>)
#include <hb-ot.h>
#else
#include <harfbuzz/hb-ot.h>
#endif

#include "pango_subset.h"
