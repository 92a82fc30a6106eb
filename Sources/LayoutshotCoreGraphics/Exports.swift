// Stands in for `import CoreGraphics`. Two module aliases cannot share a module, so this one only passes names on.
@_exported import LayoutshotUIKit
