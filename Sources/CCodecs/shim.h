#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <lcms2.h>
#include <libdeflate.h>
#include <spng.h>
#include <turbojpeg.h>
#include <webp/decode.h>
#include <webp/encode.h>
#include <webp/mux.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

// Swift cannot import macros that are built from other macros.
static const cmsUInt32Number LAYOUTSHOT_LCMS_BGRA = TYPE_BGRA_8;
static const cmsUInt32Number LAYOUTSHOT_LCMS_GRAY = TYPE_GRAY_8;
static const cmsUInt32Number LAYOUTSHOT_LCMS_INVERTED_CMYK = TYPE_CMYK_8_REV;
static const int LAYOUTSHOT_ISAL_LEVEL_BYTES = ISAL_DEF_LVL1_DEFAULT;
