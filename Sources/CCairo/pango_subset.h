// The little of Pango and GLib that we call. Their own headers need their pkg-config flags, which include -pthread, and
// SwiftPM warns about that flag in every build of every package that depends on ours.
//
// PangoDeclarationTests compiles this file after the real headers, with LAYOUTSHOT_HAS_PANGO_HEADERS defined.

#include <stddef.h>

#ifndef LAYOUTSHOT_HAS_PANGO_HEADERS
typedef struct _GSList GSList;
typedef struct _PangoAttribute PangoAttribute;
typedef struct _PangoAttrList PangoAttrList;
typedef struct _PangoContext PangoContext;
typedef struct _PangoFcFont PangoFcFont;
typedef struct _PangoFcFontMap PangoFcFontMap;
typedef struct _PangoFont PangoFont;
typedef struct _PangoFontDescription PangoFontDescription;
typedef struct _PangoFontMap PangoFontMap;
typedef struct _PangoGlyphItem PangoGlyphItem;
typedef struct _PangoGlyphString PangoGlyphString;
typedef struct _PangoLanguage PangoLanguage;
typedef struct _PangoLayout PangoLayout;
typedef struct _PangoRectangle PangoRectangle;
typedef struct _PangoTabArray PangoTabArray;
typedef unsigned GChecksumType, PangoDirection, PangoEllipsizeMode, PangoTabAlign, PangoWrapMode;
typedef int PangoScript;
#endif

static const GChecksumType LAYOUTSHOT_G_CHECKSUM_SHA256 = 2;
static const int LAYOUTSHOT_PANGO_SCALE = 1024;
static const unsigned char LAYOUTSHOT_PANGO_ANALYSIS_FLAG_IS_ELLIPSIS = 2;
static const PangoDirection LAYOUTSHOT_PANGO_DIRECTION_LTR = 0;
static const PangoDirection LAYOUTSHOT_PANGO_DIRECTION_RTL = 1;
static const PangoEllipsizeMode LAYOUTSHOT_PANGO_ELLIPSIZE_START = 1;
static const PangoEllipsizeMode LAYOUTSHOT_PANGO_ELLIPSIZE_MIDDLE = 2;
static const PangoEllipsizeMode LAYOUTSHOT_PANGO_ELLIPSIZE_END = 3;
static const PangoScript LAYOUTSHOT_PANGO_SCRIPT_HAN = 17;
static const PangoTabAlign LAYOUTSHOT_PANGO_TAB_LEFT = 0;
static const PangoWrapMode LAYOUTSHOT_PANGO_WRAP_CHAR = 1;
static const PangoWrapMode LAYOUTSHOT_PANGO_WRAP_WORD_CHAR = 2;

// The leading fields of PangoAttribute, GSList, PangoLayoutLine, PangoItem, PangoGlyphItem and PangoGlyphString.
typedef struct LayoutshotAttribute {
    const void *klass;
    unsigned start_index, end_index;
} LayoutshotAttribute;

typedef struct LayoutshotList {
    void *data;
    GSList *next;
} LayoutshotList;

typedef struct LayoutshotLine {
    PangoLayout *layout;
    int start_index, length;
    GSList *runs;
} LayoutshotLine;

typedef struct LayoutshotItem {
    int offset, length, num_chars;
    void *shape_engine, *lang_engine;
    PangoFont *font;
    unsigned char level, gravity, flags;
} LayoutshotItem;

typedef struct LayoutshotRun {
    LayoutshotItem *item;
    PangoGlyphString *glyphs;
} LayoutshotRun;

typedef struct LayoutshotGlyphs {
    int num_glyphs;
    unsigned *first_glyph;
} LayoutshotGlyphs;

char *g_compute_checksum_for_data(GChecksumType type, const unsigned char *data, size_t length);
void g_free(void *memory);
void g_object_unref(void *object);

const char *pango_version_string(void);
PangoLanguage *pango_language_from_string(const char *language);
PangoLanguage *pango_script_get_sample_language(PangoScript script);

PangoFontMap *pango_cairo_font_map_new_for_font_type(cairo_font_type_t type);
void pango_fc_font_map_set_config(PangoFcFontMap *map, FcConfig *config);
PangoContext *pango_font_map_create_context(PangoFontMap *map);
FcPattern *pango_fc_font_get_pattern(PangoFcFont *font);

PangoFontDescription *pango_font_description_new(void);
void pango_font_description_free(PangoFontDescription *description);
void pango_font_description_set_family(PangoFontDescription *description, const char *family);
void pango_font_description_set_absolute_size(PangoFontDescription *description, double size);

void pango_context_set_base_dir(PangoContext *context, PangoDirection direction);
void pango_context_set_font_description(PangoContext *context, const PangoFontDescription *description);
void pango_context_set_language(PangoContext *context, PangoLanguage *language);
void pango_context_set_round_glyph_positions(PangoContext *context, int rounds);
void pango_cairo_context_set_font_options(PangoContext *context, const cairo_font_options_t *options);
PangoFont *pango_context_load_font(PangoContext *context, const PangoFontDescription *description);

PangoAttribute *pango_attr_family_new(const char *family);
PangoAttribute *pango_attr_font_features_new(const char *features);
PangoAttribute *pango_attr_insert_hyphens_new(int inserts);
PangoAttribute *pango_attr_letter_spacing_new(int spacing);
PangoAttribute *pango_attr_shape_new(const PangoRectangle *ink, const PangoRectangle *logical);
PangoAttribute *pango_attr_size_new_absolute(int size);
PangoAttrList *pango_attr_list_new(void);
void pango_attr_list_insert(PangoAttrList *list, PangoAttribute *attribute);
void pango_attr_list_unref(PangoAttrList *list);

PangoTabArray *pango_tab_array_new(int count, int isInPixels);
void pango_tab_array_set_tab(PangoTabArray *tabs, int index, PangoTabAlign alignment, int location);
void pango_tab_array_free(PangoTabArray *tabs);

PangoLayout *pango_layout_new(PangoContext *context);
void pango_layout_set_attributes(PangoLayout *layout, PangoAttrList *attributes);
void pango_layout_set_ellipsize(PangoLayout *layout, PangoEllipsizeMode mode);
void pango_layout_set_font_description(PangoLayout *layout, const PangoFontDescription *description);
void pango_layout_set_height(PangoLayout *layout, int height);
void pango_layout_set_indent(PangoLayout *layout, int indent);
void pango_layout_set_justify(PangoLayout *layout, int justifies);
void pango_layout_set_tabs(PangoLayout *layout, PangoTabArray *tabs);
void pango_layout_set_text(PangoLayout *layout, const char *text, int length);
void pango_layout_set_width(PangoLayout *layout, int width);
void pango_layout_set_wrap(PangoLayout *layout, PangoWrapMode mode);
GSList *pango_layout_get_lines_readonly(PangoLayout *layout);
void pango_layout_get_size(PangoLayout *layout, int *width, int *height);
const char *pango_layout_get_text(PangoLayout *layout);
int pango_layout_get_unknown_glyphs_count(PangoLayout *layout);
int pango_layout_is_ellipsized(PangoLayout *layout);
void pango_glyph_string_extents(PangoGlyphString *glyphs, PangoFont *font, PangoRectangle *ink, PangoRectangle *logical);
int pango_glyph_string_get_width(PangoGlyphString *glyphs);

struct _PangoCairoFont;
cairo_scaled_font_t *pango_cairo_font_get_scaled_font(struct _PangoCairoFont *font);
void pango_cairo_glyph_string_path(cairo_t *context, PangoFont *font, PangoGlyphString *glyphs);
void pango_cairo_show_glyph_string(cairo_t *context, PangoFont *font, PangoGlyphString *glyphs);
void pango_cairo_show_glyph_item(cairo_t *context, const char *text, PangoGlyphItem *run);
