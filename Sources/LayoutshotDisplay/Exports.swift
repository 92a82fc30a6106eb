// On macOS, Foundation gives `CGRect` without `minX` or `init(x:y:width:height:)`.
#if canImport(Darwin)
    @_exported import CoreGraphics
#endif
