import Foundation

/// A picture file in memory.
public struct Rendering: Sendable {
    /// The bytes of the file.
    public let data: Data
    /// What may not be as it was meant.
    public let warnings: [Diagnostic]
}

/// The picture files that were written.
public struct RenderedFiles: Sendable {
    /// In the order of their first pictures.
    public let paths: [String]
    /// Over all files. A PDF or a sheet holds several.
    public let pictureCount: Int
    /// What may not be as it was meant.
    public let warnings: [Diagnostic]
}
