/// A kind of picture file. For a JPEG, name the output so, or call `renderJPEG(options:)`.
public enum PictureFormat: String, CaseIterable, Hashable, Sendable {
    /// Pixels; one picture a file.
    case png
    /// Vectors with selectable text; a page for each picture.
    case pdf
    /// Vectors; one picture a file.
    case svg
}
