extension Symbol {
    /// A symbol with a `.fill` twin, from which its inner lines and dots are cut out.
    struct Twin {
        let outline: String
        let lines: String
        let dots: String
        /// Lines that lie outside the outline, and are the same in both.
        let beside: String

        init(_ outline: String, lines: String = "", dots: String = "", beside: String = "") {
            self.outline = outline
            self.lines = lines
            self.dots = dots
            self.beside = beside
        }

        var outlined: Symbol { Symbol("\(outline) \(lines) \(beside)", fill: dots) }
        var filled: Symbol { Symbol(solid: outline).cutting(Symbol(lines, fill: dots)).adding(Symbol(beside)) }
    }

    /// Each twin under both its names.
    static func table(of twins: [String: Twin]) -> [String: Symbol] {
        var symbols: [String: Symbol] = twins.mapValues(\.outlined)
        for (name, twin) in twins { symbols[name + ".fill"] = twin.filled }
        return symbols
    }

    /// A drawing that others are made of. A wrong name is our own bug.
    static func part(_ name: String) -> Symbol {
        guard let symbol = drawn[name] ?? plainShapes[name] else { preconditionFailure("no drawing of \(name)") }
        return symbol
    }
}
