import Foundation

/// How a block of text comes out at one width.
package struct TextMetrics: Hashable, Sendable {
    /// The widest line, with the space that it was wrapped at, by the height of all lines. In points, not rounded.
    package var size: CGSize
    /// From the top of the block.
    package var firstBaseline: CGFloat
    /// From the last baseline to the bottom of the block.
    package var lastDescent: CGFloat
    package var lineCount: Int
    package var isTruncated: Bool
    /// What no font could show; nil when all is well.
    package var problem: FontProblem?

    package init(
        size: CGSize, firstBaseline: CGFloat, lastDescent: CGFloat = 0, lineCount: Int, isTruncated: Bool,
        problem: FontProblem? = nil
    ) {
        self.size = size
        self.firstBaseline = firstBaseline
        self.lastDescent = lastDescent
        self.lineCount = lineCount
        self.isTruncated = isTruncated
        self.problem = problem
    }
}

/// A reason why text does not look as asked.
package enum FontProblem: Hashable, Sendable {
    /// No font has these characters. `package` names a system package that does, when one is known.
    case missingGlyphs(String, package: String?)
    /// The family is not among `available`, so the default font stands in.
    case unknownFamily(String, available: [String])
    /// The scene's files of this family have nothing near `weight`, so the face of `nearest` stands in.
    case missingWeight(family: String, weight: Int, nearest: Int)
    /// The back end draws nothing for this colour font's glyphs.
    case undrawableColorFont(path: String)
    /// The project has pinned its fonts, but this family comes from the machine.
    case unpinnedFamily(String)
}

/// Measures text exactly as the back end will draw it. An instance belongs to one thread at a time.
package protocol TextMeasurer: AnyObject {
    /// - Parameter width: The room for a line, in points; infinite for no wrapping.
    func measure(_ text: TextBlock, width: CGFloat) throws -> TextMetrics
    /// The fonts in these files, then the scene's own.
    func faces(inFiles paths: [String]) throws -> [FontFace]
}

extension TextMeasurer {
    package func faces(inFiles paths: [String]) throws -> [FontFace] { [] }
}
