import Foundation
import LayoutshotDisplay

extension Symbol {
    /// An outline that another symbol can be put inside.
    private struct Enclosure {
        let outline: String
        /// The longer side of the symbol inside.
        let room: CGFloat
        var x: CGFloat = 12
        var y: CGFloat = 12
    }

    private static let enclosures: [String: Enclosure] = [
        "circle": Enclosure(outline: Outline.circle, room: 10.8),
        "square": Enclosure(outline: Outline.square, room: 10.4),
        "app": Enclosure(outline: Outline.app, room: 9.6),
        "rectangle": Enclosure(outline: Outline.rectangle, room: 9),
        "triangle": Enclosure(outline: Outline.triangle, room: 9.4, y: 13.6),
        "octagon": Enclosure(outline: Outline.octagon, room: 10.4),
        "diamond": Enclosure(outline: Outline.diamond, room: 8.4),
        "seal": Enclosure(outline: Outline.seal, room: 9),
        "shield": Enclosure(outline: Outline.shield, room: 9, y: 11.4),
        "bubble": Enclosure(outline: Outline.speech, room: 8.6, y: 10.5),
        "doc": Enclosure(outline: Outline.page, room: 8, y: 14.2),
    ]

    /// The symbol that a rule makes of another: enclosed, slashed or badged. Nil when no rule fits.
    static func derived(_ name: String) -> Symbol? {
        if let layers = enclosed(name) {
            return layers.isFilled ? layers.back.cutting(layers.front) : layers.back.adding(layers.front)
        }
        return slashed(name) ?? badged(name)
    }

    /// The two layers of a name such as `plus.circle.fill`, which a palette colours apart.
    static func enclosed(_ name: String) -> (front: Symbol, back: Symbol, isFilled: Bool)? {
        let (stem, isFilled) = withoutFill(name)
        guard let dot = stem.lastIndex(of: "."), let frame = enclosures[String(stem[dot...].dropFirst())],
            let inner = named(stem[..<dot] + ".fill") ?? named(String(stem[..<dot]))
        else { return nil }
        // Tall and narrow marks need more length than round ones to look as large.
        let ink: CGRect = inner.inkBounds
        let room: CGFloat = frame.room * (0.95 + 0.15 * max(0, 1 - ink.width / ink.height))
        var back: Symbol = isFilled ? Symbol(solid: frame.outline) : Symbol(frame.outline)
        back.isDirectional = inner.isDirectional
        return (inner.fitted(to: room, x: frame.x, y: frame.y), back, isFilled)
    }

    private static func slashed(_ name: String) -> Symbol? {
        let (stem, isFilled) = withoutFill(name)
        guard stem.hasSuffix(".slash"), var base = named(stem.dropLast(".slash".count) + (isFilled ? ".fill" : ""))
        else { return nil }
        let slash = Symbol("M 4 3.6 20.4 20.4")
        base.width = side
        return base.cutting(slash, margin: 1.1).adding(slash)
    }

    /// `bell.badge` has a dot at the top. `person.badge.plus` has its mark in a disc at the bottom.
    private static func badged(_ name: String) -> Symbol? {
        let (stem, isFilled) = withoutFill(name)
        guard let word = stem.range(of: ".badge", options: .backwards),
            var base = named(stem[..<word.lowerBound] + (isFilled ? ".fill" : ""))
        else { return nil }
        base.width = side
        guard word.upperBound < stem.endIndex else {
            return base.behind(Symbol(fill: "O 17.6 5.8 3.4"), silhouette: "O 17.6 5.8 2.7")
        }
        guard stem[word.upperBound] == ".", let mark = named(String(stem[word.upperBound...].dropFirst())) else {
            return nil
        }
        let disc: Symbol = base.scaled(by: 0.92, x: 11, y: 11.2).behind(
            Symbol(fill: "O 18.2 17.4 5.2"), silhouette: "O 18.2 17.4 4.4")
        return disc.cutting(mark.fitted(to: 5.6, x: 18.2, y: 17.4))
    }

    private static func withoutFill(_ name: String) -> (stem: String, isFilled: Bool) {
        name.hasSuffix(".fill") ? (String(name.dropLast(".fill".count)), true) : (name, false)
    }
}

extension Symbol {
    /// The closed outlines that several symbols share.
    enum Outline {
        static let circle: String = "O 12 12 9.3"
        static let square: String = "R 3.4 3.4 17.2 17.2 3"
        static let app: String = "R 3.4 3.4 17.2 17.2 4.8"
        static let rectangle: String = "R 2.2 4.6 19.6 14.8 2.6"
        static let diamond: String = "M 12 2.2 21.8 12 12 21.8 2.2 12 Z"
        static let octagon: String = "M 8.2 2.9 15.8 2.9 21.1 8.2 21.1 15.8 15.8 21.1 8.2 21.1 2.9 15.8 2.9 8.2 Z"
        static let triangle: String = "A 12 5.2 1.7 210 330 B 19.8 18.6 1.7 -30 90 B 4.2 18.6 1.7 90 210 Z"
        static let page: String = "A 7.2 5 2.2 180 270 L 12.6 2.8 19 9.2 B 16.8 19 2.2 0 90 B 7.2 19 2.2 90 180 Z"
        static let shield: String = """
            M 12 2.6 19.6 5.5 19.6 12 C 19.6 16.6 16.8 19 12 21.5 C 7.2 19 4.4 16.6 4.4 12 L 4.4 5.5 Z
            """
        static let speech: String = """
            A 6 7.2 3.4 180 270 B 18 7.2 3.4 270 360 B 18 13.8 3.4 0 90 L 11.6 17.2 7.2 21 7.2 17.2
            B 6 13.8 3.4 90 180 Z
            """
        static let seal: String = """
            M 12 2.2 14.9 5 18.9 5.1 19 9.1 21.8 12 19 14.9 18.9 18.9 14.9 19 12 21.8 9.1 19 5.1 18.9 5 14.9 2.2 12
            5 9.1 5.1 5.1 9.1 5 Z
            """
    }
}
