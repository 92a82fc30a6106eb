import Foundation
import LayoutshotLayout

/// A collection view with its content, on one device. A scene file describes the same thing. Lengths are points.
///
///     var scene = Scene(sections: [Section(title: "Inbox", items: 20, layout: SectionLayout(list: ListLayout()))])
///     scene.appearance = .dark
public struct Scene: Sendable {
    /// The screen.
    public var device: Device
    /// Which way up the device is held. One whose size is wider than it is tall cannot be turned.
    public var orientation: Orientation { didSet { asksForPortrait = orientation == .portrait } }
    /// Light or dark mode.
    public var appearance: Appearance
    /// Whether ``direction`` is right to left in the locales that are read so, as `direction: auto` says in a file.
    public var directionFollowsLocale: Bool = false { didSet { updateLocaleDirection() } }
    /// The Dynamic Type size.
    public var textSize: TextSize
    /// A BCP 47 tag, which chooses translations, the way numbers are written, and the forms of some letters.
    public var locale: String = "en" { didSet { updateLocaleDirection() } }
    /// Translations of the text that is shown.
    public var strings: Translations = [:]
    /// Colours by name. A colour's string literal, or a field, may be one of these names.
    public var colors: [String: Color] = [:]
    /// The system whose colours, list metrics and bars are drawn.
    public var os: SystemVersion = .v26
    /// Behind the content; it does not scroll. Nil is `systemBackground`, or in a scene of lists the first list's colour.
    public var background: Fill?
    /// The scroll view's `contentInset`.
    public var contentInset: Insets = .zero
    /// Margins inside the safe area; nil for the device's.
    public var layoutMargins: Insets?
    /// The widest that a column of text should be; nil for the device's.
    public var readableWidth: CGFloat?
    /// Where commands and animations start.
    public var offset: Offset = .top
    /// Where they start across the layout's axis, in content that overflows both; nil for at rest, or for the
    /// column of the item that an offset names.
    public var crossOffset: SectionOffset?
    /// The system's bars; nil for none.
    public var chrome: Chrome?
    /// Templates that are fixed to the screen inside the bars, back to front.
    public var overlays: [Overlay] = []
    /// What the colour `tintColor`, the ready-made templates and the bars follow; nil for the system's blue.
    public var tintColor: Color?
    /// Behind the device, in pictures that have a bezel.
    public var backdrop: Fill?
    /// Above the device, in pictures that have a bezel. It is translated by `strings`.
    public var caption: String?
    /// Font files, which are used before the default ones.
    public var fonts: [String] = []
    /// Font files whose families a template may name. Unlike `fonts`, they never become the default.
    public var extraFonts: [String] = []
    /// A folder of SVG files, each a symbol that is named by its file. They stand over Layoutshot's own.
    public var symbolFolder: String?
    /// The folder that paths of images and fonts start from; nil for the working directory.
    public var folder: String?
    /// What arranges the sections.
    public var layout: SceneLayout
    /// The content.
    public var sections: [Section]
    /// Templates by name. One named as an element kind, such as `cell` or `header`, draws elements of that kind.
    public var templates: [String: Template]
    /// Whether a tap adds to the selection or replaces it.
    public var allowsMultipleSelection: Bool = false
    /// The variants that snapshot tests check.
    public var snapshots: SnapshotSettings = .init()
    /// What lint looks for.
    public var lint: LintSettings = .init()
    /// The animations, whose type is defined downstream.
    package var timelines: (any Sendable)?
    package var selection: Selection = .init()
    /// Fields that the content has at another time, as in an animation, which templates may therefore name.
    package var formerFields: Set<String> = []
    /// Whether a layout's own item counts are ignored, as when a timeline has since changed the content.
    package var keepsItemCounts: Bool = false
    /// Whether portrait was set, and is not just the default.
    var asksForPortrait: Bool = false
    /// Nil until a direction is asked for.
    var ownDirection: LayoutDirection?
    var localeDirection: LayoutDirection = .leftToRight
    /// Templates from shared files, which may name fields that only other scenes have.
    package var includedTemplates: Set<String> = []
    package var span: SourceSpan?
    package var offsetSpan: SourceSpan?
    package var crossOffsetSpan: SourceSpan?
    package var symbolFolderSpan: SourceSpan?
    /// The scene file and the data files that it came from.
    package var filesRead: [String] = []
    package var readingWarnings: [Diagnostic] = []

    /// Creates a scene.
    public init(
        device: Device = .iPhone16, orientation: Orientation = .portrait, appearance: Appearance = .light,
        direction: LayoutDirection = .leftToRight, textSize: TextSize = .large,
        background: Fill? = nil, chrome: Chrome? = nil,
        layout: SceneLayout = .compositional(CompositionalLayout()), sections: [Section] = [],
        templates: [String: Template] = [:]
    ) {
        self.device = device
        self.orientation = orientation
        self.appearance = appearance
        ownDirection = direction == .leftToRight ? nil : direction
        self.textSize = textSize
        self.background = background
        self.chrome = chrome
        self.layout = layout
        self.sections = sections
        self.templates = templates
    }

    /// A copy with some changes: `scene.with { $0.appearance = .dark }`.
    public func with(_ change: (inout Scene) throws -> Void) rethrows -> Scene {
        var copy: Scene = self
        try change(&copy)
        return copy
    }

    package var theme: Theme { Theme(appearance: appearance, os: os, colors: colors).tinted(tintColor) }
}
