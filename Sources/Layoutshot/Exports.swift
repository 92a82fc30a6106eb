// One import gives a library user everything that describes a scene.
@_exported import LayoutshotCells
@_exported import LayoutshotLayout
@_exported import LayoutshotLint
@_exported import LayoutshotMotion
@_exported import LayoutshotScene
