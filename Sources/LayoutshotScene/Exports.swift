// A scene is made of sections, templates and colours, so whoever sees one needs those too.
@_exported import LayoutshotCells
