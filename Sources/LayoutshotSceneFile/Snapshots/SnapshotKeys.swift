import Foundation
import LayoutshotLayout
import LayoutshotScene

/// One matrix of `snapshots`.
enum SnapshotKeys {
    static let matrix: ValueReader<SnapshotMatrix> = form.reader { node in
        var matrix = SnapshotMatrix()
        matrix.span = node.span
        for entry in node.entries ?? [] { matrix.keySpans[entry.key] = entry.value.span }
        return matrix
    }.named("snapshotMatrix")

    /// One value or a list of them, which may not be empty.
    static func axis<Value>(_ name: String, of reader: ValueReader<Value>) -> ValueReader<[Value]> {
        reader.oneOrMore.map { values, node in
            guard node.list?.isEmpty != true else {
                throw LayoutshotError([SnapshotMatrix.emptyList(name, at: node.span)])
            }
            return values
        }
    }

    private static func key<Value>(
        _ name: String, _ reader: ValueReader<Value>, _ summary: String,
        _ store: @escaping @Sendable (inout SnapshotMatrix, [Value]) -> Void
    ) -> Key<SnapshotMatrix> {
        Key(name, axis(name, of: reader), summary, store)
    }

    private static let form: Form<SnapshotMatrix> = .init(
        "a snapshot matrix",
        [
            key("devices", DeviceKeys.device, "The screens. The default is the scene's.") { $0.devices = $1 },
            key("orientations", Read.orientation, "The ways the device is held.") { $0.orientations = $1 },
            key("appearances", Read.appearance, "Light, dark or both.") { $0.appearances = $1 },
            key("directions", Read.direction, "The directions of reading.") { $0.directions = $1 },
            key("textSizes", Read.textSize, "The Dynamic Type sizes.") { $0.textSizes = $1 },
            key("locales", Read.locale, "The languages.") { $0.locales = $1 },
            key("offsets", Read.offset, "The default is top, and bottom if the scene scrolls.") { $0.offsets = $1 },
            key("sectionOffsets", sectionOffsets, "Maps from a section's id to its sideways offset.") {
                $0.sectionOffsets = $1
            },
            key("crossOffsets", Read.crossOffset, "Positions across the layout's axis.") { $0.crossOffsets = $1 },
            key("overscrolls", Read.extent, "Points by which each offset is pulled past its edge.") {
                $0.overscrolls = $1
            },
            key("animations", Read.name, "The names of animations to check frame by frame.") { $0.animations = $1 },
            Key("scale", DeviceKeys.scale, "Pixels to a point in the pictures. The default is the device's.") {
                $0.scale = $1
            },
            Key("tolerance", tolerance, "The differences in pixels that pass. The default is none.") {
                $0.tolerance = $1
            },
            Key("ignore", pattern.oneOrMore, "Elements whose frames and pixels are left out.") { $0.ignore = $1 },
            Key("only", Read.choice(among: ["frames"]), "Check frames, and store no pictures.") { matrix, _ in
                matrix.checksOnlyFrames = true
            },
        ])

    private static let sectionOffsets: ValueReader<[String: SectionOffset]> = Read.sectionOffset.byName.map {
        pairs, _ in
        Dictionary(pairs.map { ($0.entry.key, $0.value) }) { first, _ in first }
    }

    private static let tolerance: ValueReader<SnapshotTolerance> = Form<SnapshotTolerance>(
        "a tolerance",
        [
            Key(
                "levels", Read.integer(SnapshotTolerance.levelRange), "The largest difference in a channel, out of 255."
            ) { $0.levels = $1 },
            Key("pixels", Read.integer(SnapshotTolerance.pixelRange), "How many other pixels may differ by any amount.")
            { $0.pixels = $1 },
            Key("deltaE", deltaE, "The largest perceptual distance (CIE 1976); 2.3 can just be seen.") {
                $0.deltaE = Double($1)
            },
            Key("antialiasing", Read.flag, "Whether the smoothing of edges may differ.") { $0.antialiasing = $1 },
        ]
    ).reader { _ in SnapshotTolerance() }

    private static let deltaE: ValueReader<CGFloat> = Read.number(
        Read.Bounds(lowest: 0, highest: SnapshotTolerance.deltaERange.upperBound))

    private static let pattern: ValueReader<ElementPattern> = Form<ElementPattern>(
        "an element to ignore",
        [
            Key("kind", Read.name, "cell, or an element kind such as header.") { $0.kind = $1 },
            Key("section", Read.name, "A section's id or index.") { $0.section = $1 },
            Key("item", Read.name, "An item's id or index.") { $0.item = $1 },
        ]
    ).reader { node in
        var pattern = ElementPattern()
        pattern.span = node.span
        return pattern
    }
}
