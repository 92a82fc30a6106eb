import LayoutshotDisplay

extension CALayer {
    @MainActor
    func contentsCommands() -> [Command] {
        if contents != nil { Host.current.warnOfNoEffect("the contents of \(debugName)", hint: "use a UIImageView") }
        return []
    }
}
