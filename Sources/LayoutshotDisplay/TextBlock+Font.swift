import Foundation

extension TextBlock {
    package struct Font: Hashable, Sendable {
        /// Which font text takes when it names none.
        package enum Design: Hashable, Sendable {
            /// The scene's default font, or else the system's.
            case scene
            case system, monospaced
        }

        package var family: String?
        /// One face of a font file, which goes before `family`.
        package var face: FontFace.Location?
        package var design: Design = .scene
        /// Points.
        package var size: CGFloat
        /// From 100 to 900, as in CSS.
        package var weight: Int
        package var isItalic: Bool = false
        package var hasTabularDigits: Bool = false
        /// The points between lines of the system font. Any other font brings its own.
        package var leading: CGFloat = 0

        package init(family: String? = nil, size: CGFloat, weight: Int = 400) {
            self.family = family
            self.size = size
            self.weight = weight
        }
    }
}

/// The vertical proportions of a font, as fractions of its size.
package struct FontProportions: Hashable, Sendable {
    /// The system font's, at every weight. It has 2,048 units to the em.
    package static let system: FontProportions = .init(
        ascent: 1950 / 2048, descent: 494 / 2048, leading: 0, capHeight: 1443 / 2048, xHeight: 1078 / 2048)

    package var ascent: CGFloat
    /// Above zero for the part below the baseline.
    package var descent: CGFloat
    package var leading: CGFloat
    package var capHeight: CGFloat
    package var xHeight: CGFloat

    package init(ascent: CGFloat, descent: CGFloat, leading: CGFloat, capHeight: CGFloat, xHeight: CGFloat) {
        self.ascent = ascent
        self.descent = descent
        self.leading = leading
        self.capHeight = capHeight
        self.xHeight = xHeight
    }

    package var lineHeight: CGFloat { ascent + descent }
}

/// One font in a file.
package struct FontFace: Hashable, Sendable {
    package struct Location: Hashable, Sendable {
        @Exact package var path: String
        /// Its place among the faces of the file.
        package var index: Int

        package init(path: String, index: Int) {
            _path = Exact(path)
            self.index = index
        }
    }

    package var location: Location
    package var family: String
    /// The PostScript name, then any full names.
    package var names: [String]
    /// From 100 to 900, as in CSS.
    package var weight: Int
    package var isItalic: Bool
    package var proportions: FontProportions

    package init(
        location: Location, family: String, names: [String], weight: Int, isItalic: Bool, proportions: FontProportions
    ) {
        self.location = location
        self.family = family
        self.names = names
        self.weight = weight
        self.isItalic = isItalic
        self.proportions = proportions
    }
}
