import LayoutshotLayout

/// A placement that says where elements come from and go to when the content or the layout changes.
///
/// Attributes are in content coordinates. The frame, the alpha and the transform are animated. A step's own
/// `appearing` and `disappearing` win over these.
public protocol AnimatedPlacement: Placement {
    /// Where a new element starts. The default, nil, fades it in where it is.
    ///
    /// - Parameter element: As it is after the change.
    func initialAttributes(forAppearing element: LayoutElement) throws -> LayoutElement?

    /// Where an element that goes away ends. The default, nil, fades it out where it is.
    ///
    /// After an update the new placement is asked; on a change of layout, the outgoing one.
    ///
    /// - Parameter element: As it was before the change, with its old section and item.
    func finalAttributes(forDisappearing element: LayoutElement) throws -> LayoutElement?
}

extension AnimatedPlacement {
    public func initialAttributes(forAppearing element: LayoutElement) throws -> LayoutElement? { nil }

    public func finalAttributes(forDisappearing element: LayoutElement) throws -> LayoutElement? { nil }
}
