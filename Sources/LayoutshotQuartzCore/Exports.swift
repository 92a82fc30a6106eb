// Stands in for `import QuartzCore`. Two module aliases cannot share a module, so this one only passes names on.
@_exported import LayoutshotUIKit
