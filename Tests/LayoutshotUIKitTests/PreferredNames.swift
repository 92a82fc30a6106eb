// Makes `CGColor` and its like mean Layoutshot's in every file of this target, as the build plugin does for an app.
#if canImport(Darwin)
    @_exported import LayoutshotCoreGraphics
#endif
