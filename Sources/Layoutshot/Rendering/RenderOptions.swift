import Foundation

/// Which pictures of a scene to make, and how. There is one for each variant at each position.
public struct RenderOptions: Hashable, Sendable {
    /// Where to scroll to; empty for the scene's own offset. One past the end is clamped, with a warning.
    public var offsets: [Offset]
    /// Where to move sections that scroll sideways, by their id or index. Every combination is taken.
    public var sectionOffsets: [String: [SectionOffset]]
    /// Where to scroll to across the layout's axis, in content that overflows both; empty for the scene's own.
    public var crossOffsets: [SectionOffset] = []
    /// Points by which each offset is pulled past the edge at which it rests. An offset at no edge is an error.
    public var overscrolls: [CGFloat] = []
    /// The devices and settings.
    public var variants: Variants
    /// Pixels to a point in the picture, from 0.1 to 8; nil for the device's. The layout stays that of the device.
    public var scale: CGFloat?
    /// Wireframe, annotations and bezel.
    public var style: PictureStyle
    /// The exact size, the backdrop and the caption.
    public var presentation: Presentation = .init()
    /// Of a JPEG, from 1 to 100.
    public var quality: Int = 90
    /// Whether a picture is as long as the whole content. `offsets` must then be empty.
    public var showsWholeContent: Bool
    /// Whether all pictures are put on one labelled sheet.
    public var isSheet: Bool
    /// How many threads draw PNGs, from 1 to 256; nil for one a core. It never changes a byte of the result.
    public var jobs: Int?
    /// Whether a run may draw more than 50 gigapixels.
    public var allowsLargeRun: Bool

    /// Creates options. The defaults make one picture of the scene as it stands.
    public init(
        offsets: [Offset] = [], sectionOffsets: [String: [SectionOffset]] = [:], variants: Variants = Variants(),
        scale: CGFloat? = nil, style: PictureStyle = PictureStyle(), showsWholeContent: Bool = false,
        isSheet: Bool = false, jobs: Int? = nil, allowsLargeRun: Bool = false
    ) {
        self.offsets = offsets
        self.sectionOffsets = sectionOffsets
        self.variants = variants
        self.scale = scale
        self.style = style
        self.showsWholeContent = showsWholeContent
        self.isSheet = isSheet
        self.jobs = jobs
        self.allowsLargeRun = allowsLargeRun
    }
}
