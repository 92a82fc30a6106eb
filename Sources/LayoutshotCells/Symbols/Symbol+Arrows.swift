extension Symbol {
    /// Arrows, and what is made of them.
    static let arrows: [String: Symbol] = {
        let right: Symbol = part("arrow.right")
        let clockwise = Symbol("A 12 13.4 7.6 0 270 L 14.6 5.8 M 11.2 2.1 15 5.8 11.2 9.5")
        let skip = Symbol("A 12 12.6 8.6 -25 270").adding(Symbol(solid: "M 12 1.8 15.4 4 12 6.2 Z"))
        let halfTurn = Symbol("A 12 12 8.4 205 345").adding(Symbol(solid: "M 18.2 10.4 22.6 10.4 20.4 13.4 Z"))
        let cycle: Symbol = halfTurn.doubled
        let corner = Symbol("M 10.5 5.5 B 16 8.5 3 270 360 L 19 15.5 M 15.8 12.6 19 16 22.2 12.6")
        let lane = Symbol("M 7 20 7 4 M 2.8 8.2 7 4 11.2 8.2")
        let lanes: Symbol = lane.doubled
        let outward = Symbol("M 10 10 4 4 M 4 10 4 4 10 4")
        let reply = Twin(
            "M 10.8 4 2.4 11.8 10.8 19.6 10.8 15.3 C 15.6 15.3 18.8 16.2 21.4 19.8 C 21.4 12.6 18.2 8.3 10.8 8.3 Z")
        let tray: String = "M 8.3 9 5 9 5 21 19 21 19 9 15.7 9"
        let solidTray = Symbol(solid: "R 5 9 14 12 1.6")
        let undo = Symbol("M 8.4 4 3.8 8.6 8.4 13.2 M 4 8.6 B 14.6 14.2 5.6 270 450 L 10.5 19.8")
        let cloud: String = """
            M 8 16 6.6 16 C 4.1 16 2.3 14.4 2.3 12.2 C 2.3 10.3 3.7 8.9 5.7 8.5 C 6.1 5.6 8.4 3.5 11.4 3.5 C 14 3.5
            16.1 5.1 17 7.5 C 19.7 7.6 21.7 9.3 21.7 11.7 C 21.7 14.2 19.7 16 17 16 L 16 16
            """
        return [
            "arrow.up": right.turned(by: -90), "arrow.down": right.turned(by: 90),
            "arrow.up.right": right.turned(by: -45), "arrow.up.left": right.turned(by: -135),
            "arrow.down.right": right.turned(by: 45), "arrow.down.left": right.turned(by: 135),
            "arrow.clockwise": clockwise, "arrow.counterclockwise": clockwise.mirrored,
            "goforward": skip, "gobackward": skip.mirrored,
            "arrow.triangle.2.circlepath": cycle,
            "arrow.2.squarepath": corner.doubled,
            "arrow.up.arrow.down": lanes, "arrow.left.arrow.right": lanes.turned(by: 90).mirrored,
            "arrow.up.left.and.arrow.down.right": outward.doubled,
            "arrow.uturn.left": undo, "arrow.uturn.right": undo.mirrored,
            "arrow.down.to.line": Symbol("M 12 3 12 16 M 6.5 10.7 12 16.2 17.5 10.7 M 5 20.6 19 20.6"),
            "chevron.up.chevron.down": Symbol("M 7 9 12 4 17 9 M 7 15 12 20 17 15", width: 16),
            "arrowshape.turn.up.left": reply.outlined, "arrowshape.turn.up.left.fill": reply.filled,
            "arrowshape.turn.up.right": reply.outlined.mirrored, "arrowshape.turn.up.right.fill": reply.filled.mirrored,
            "square.and.arrow.down": Symbol(tray + " M 12 2.5 12 15.3 M 8.7 12.3 12 15.5 15.3 12.3"),
            "square.and.arrow.up.fill": solidTray.cutting(Symbol("M 12 14.5 12 7"))
                .adding(Symbol("M 12 7.4 12 2.7 M 8.7 5.7 12 2.5 15.3 5.7")),
            "square.and.arrow.down.fill": solidTray.cutting(Symbol("M 12 7 12 16.6 M 8.7 13.6 12 16.8 15.3 13.6"))
                .adding(Symbol("M 12 2.5 12 7.4")),
            "icloud.and.arrow.down": Symbol(cloud + " M 12 10.5 12 21.3 M 9 18.6 12 21.5 15 18.6"),
            "icloud.and.arrow.up": Symbol(cloud + " M 12 21.5 12 9.7 M 9 12.4 12 9.5 15 12.4"),
            "clock.arrow.2.circlepath": cycle.adding(Symbol("M 12 7.4 12 12.4 8.4 12.4")),
            "clock.arrow.circlepath": skip.mirrored.adding(Symbol("M 12 8.6 12 13 15 15")),
            "lock.rotation": skip.adding(part("lock.fill").scaled(by: 0.46, y: 12.6).thickened(by: 0.8)),
        ]
    }()
}
